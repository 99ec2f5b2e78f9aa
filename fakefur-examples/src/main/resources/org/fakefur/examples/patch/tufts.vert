// Shells on flat skin in the plane z = 0, combed along x, that fills the picture. Needs the chunks.

uniform vec4 coatData[FAKEFUR_COAT_VEC4S];
uniform float wetness;
uniform float count;
uniform float lengthShare;
uniform float pixelSize;   // mm
uniform float halfWidth;   // of the picture, in mm
uniform vec3 toEye;
uniform mat4 restFromSkin;

out vec4 data[FAKEFUR_SHELL_VEC4S];
out vec2 crowdingAndShown;

void main() {
    const vec3 normal = vec3(0.0, 0.0, 1.0);
    vec3 right = normalize(cross(normal, toEye));
    mat2x3 screen = mat2x3(right, cross(toEye, right));
    // One triangle, far wider than the picture, so that it still covers it once the hair has leant.
    vec3 position = screen * (halfWidth * (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 12.0 - 3.0));
    position -= toEye * (position.z / toEye.z);

    FakeFurCoat coat = fakefurUnpackCoat(coatData, wetness);
    coat.tousle = 0.0; // Three vertices cannot carry it.
    FakeFurRoot root = FakeFurRoot((restFromSkin * vec4(position, 1.0)).xyz, transpose(mat3(restFromSkin)), normal,
        vec3(1.0, 0.0, 0.0), toEye, vec3(0.0), vec3(0.0), lengthShare, pixelSize);
    FakeFurShell shell = fakefurShell(coat, root, gl_InstanceID, count);
    gl_Position = vec4((position + shell.offset) * screen / halfWidth, 0.0, 1.0);

    // Leaves the tufts alone, with none of the balance that is being fitted.
    FakeFurSlice_ slice = fakefurUnpackSlice_(shell.data);
    slice.opacity *= float(shell.shows);
    slice.haze = 0.0;
    slice.hazeShade = 0.0;
    slice.tuftShade = 0.0;
    fakefurPackSlice_(slice, data);

    FakeFurSlab_ slab = fakefurSlab_(gl_InstanceID, count);
    FakeFurHairView_ view = fakefurHairView_(coat, root);
    FakeFurTuftCover_ cover = fakefurTuftCover_(coat, root, view, slab, fakefurThinShells_(coat, root, view, slab).joined);
    crowdingAndShown = vec2(cover.crowding, cover.shown);
}
