// What TuftPatches.java measures. Needs the chunks.

uniform sampler2D pictures;
uniform bool showsInputs;

in vec4 data[FAKEFUR_SHELL_VEC4S];
in vec2 crowdingAndShown;
out vec4 measured;

void main() {
    FakeFurTuft tuft = fakefurTuft(pictures, data);
    float glint = (tuft.sparkle + 1.0) * FAKEFUR_MEAN_GLINT_;
    measured = showsInputs ? vec4(crowdingAndShown, 0.0, 1.0) : vec4(tuft.shade, glint, 0.0, tuft.alpha);
}
