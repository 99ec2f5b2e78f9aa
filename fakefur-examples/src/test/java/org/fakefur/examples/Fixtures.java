package org.fakefur.examples;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.ImageFiles;

/** Small model files that the tests make themselves. */
public final class Fixtures {
    public static final String SQUARE_OBJ = """
            mtllib square.mtl
            v 0 0 0
            v 1 0 0
            v 1 1 0
            v 0 1 0
            vt 0 0
            vt 1 0
            vt 1 1
            vt 0 1
            usemtl coat
            f 1/1 2/2 3/3 4/4
            """;

    private Fixtures() {}

    /** Writes a one-pixel PNG. */
    public static Path png(Path file, int argb) {
        ImageFiles.writePng(Image.filled(1, 1, argb), file);
        return file;
    }

    /**
     * Two triangles with a material each, in one glTF. The first has an embedded texture with a UV transform, and its
     * top corner hangs on a bone that an unnamed clip moves 2 along x in 2 seconds. The bones' parent scales by 3,
     * and the skin has no inverse bind matrices.
     */
    public static String gltf(byte[] png) {
        ByteBuffer data = ByteBuffer.allocate(152).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer()
                .put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0})
                .put(new float[] {0, 0, 1, 0, 0, 1})
                .put(new float[] {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0})
                .put(new float[] {0, 2, 0, 0, 0, 2, 0, 0});
        data.put(148, (byte) 1);
        Base64.Encoder base64 = Base64.getEncoder();
        return """
                {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1, 4]}],
                 "extensionsUsed": ["KHR_texture_transform"],
                 "nodes": [{"mesh": 0, "skin": 0}, {"name": "rig", "scale": [3, 3, 3], "children": [2, 3]},
                   {"name": "hip"}, {"name": "tip"}, {"mesh": 1, "scale": [-1, 1, 1]}],
                 "skins": [{"joints": [2, 3]}],
                 "meshes": [
                   {"primitives": [{"material": 0,
                     "attributes": {"POSITION": 0, "TEXCOORD_0": 1, "WEIGHTS_0": 2, "JOINTS_0": 5}}]},
                   {"primitives": [{"material": 1, "attributes": {"POSITION": 0}}]}],
                 "materials": [
                   {"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "extensions":
                     {"KHR_texture_transform": {"offset": [0.25, 0.5], "scale": [2, 4], "rotation": 1.5707963}}}}},
                   {"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 1, 1]}}],
                 "textures": [{"source": 0}], "images": [{"uri": "data:image/png;base64,%s"}],
                 "animations": [{"samplers": [{"input": 3, "output": 4}],
                   "channels": [{"sampler": 0, "target": {"node": 3, "path": "translation"}}]}],
                 "accessors": [
                   {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]},
                   {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"},
                   {"bufferView": 0, "byteOffset": 60, "componentType": 5126, "count": 3, "type": "VEC4"},
                   {"bufferView": 0, "byteOffset": 108, "componentType": 5126, "count": 2, "type": "SCALAR"},
                   {"bufferView": 0, "byteOffset": 116, "componentType": 5126, "count": 2, "type": "VEC3"},
                   {"bufferView": 0, "byteOffset": 140, "componentType": 5121, "count": 3, "type": "VEC4"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 152}],
                 "buffers": [{"byteLength": 152, "uri": "data:application/octet-stream;base64,%s"}]}
                """.formatted(base64.encodeToString(png), base64.encodeToString(data.array()));
    }
}
