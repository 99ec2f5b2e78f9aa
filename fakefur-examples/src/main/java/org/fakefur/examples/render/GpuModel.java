package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.model.Bounds;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Part;
import org.fakefur.examples.model.Texture;
import org.fakefur.gl.FurBody;
import org.fakefur.gl.FurMap;
import org.fakefur.gl.FurPrograms;
import org.fakefur.gl.FurScene;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** A model in the current context: its textures, a clean body for fur, and plain buffers for the baselines. The last two are made when they are first needed. */
public final class GpuModel implements AutoCloseable {
    private record Upload(Texture texture, boolean isColor) {}

    final Model model;
    final boolean hasClearParts;
    final FurPrograms programs = FurPrograms.create();

    private final List<Map<FurMap, Integer>> texturesOfParts = new ArrayList<>();
    private final Map<Upload, Integer> textures = new HashMap<>();
    private final List<GpuPart> parts = new ArrayList<>();
    private final Bounds bounds;
    private @Nullable FurBody body;

    public GpuModel(Model model) {
        this.model = model;
        hasClearParts = model.parts().stream().anyMatch(part -> part.surface().isClear());
        bounds = model.bounds();
        for (Part part : model.parts()) {
            Map<FurMap, Integer> names = new EnumMap<>(FurMap.class);
            part.surface()
                    .maps()
                    .forEach((map, texture) -> names.put(
                            map, textures.computeIfAbsent(new Upload(texture, map == FurMap.COLOR), GpuModel::upload)));
            texturesOfParts.add(names);
        }
    }

    Map<FurMap, Integer> textures(int part) {
        return texturesOfParts.get(part);
    }

    FurBody stillBody() {
        if (body == null) {
            body = FurScene.create().add(FurMeshes.of(model, false));
        }
        return body;
    }

    List<GpuPart> parts() {
        for (int i = parts.size(); i < model.parts().size(); i++) {
            parts.add(new GpuPart(model.parts().get(i), textures(i), new float[0]));
        }
        return parts;
    }

    Bounds bounds() {
        return bounds;
    }

    int boneCount() {
        return model.skeleton().bones().size();
    }

    private static int upload(Upload upload) {
        Image image = upload.texture().image();
        int limit = glGetInteger(GL_MAX_TEXTURE_SIZE);
        if (Math.max(image.width(), image.height()) > limit) {
            throw new BadInputException("a texture of %dx%d is past this driver's limit of %d; scale it down"
                    .formatted(image.width(), image.height(), limit));
        }
        int name = glGenTextures();
        glBindTexture(GL_TEXTURE_2D, name);
        IntBuffer bottomUp = MemoryUtil.memAllocInt(image.pixels().length);
        for (int row = image.height() - 1; row >= 0; row--) {
            bottomUp.put(image.pixels(), row * image.width(), image.width());
        }
        glTexImage2D(
                GL_TEXTURE_2D,
                0,
                upload.isColor() ? GL_SRGB8_ALPHA8 : GL_RGBA8,
                image.width(),
                image.height(),
                0,
                GL_BGRA,
                GL_UNSIGNED_INT_8_8_8_8_REV,
                bottomUp.flip());
        MemoryUtil.memFree(bottomUp);
        glGenerateMipmap(GL_TEXTURE_2D);
        boolean blockyFar = upload.texture().shrunk() == Texture.Filter.NEAREST;
        boolean blockyNear = upload.texture().enlarged() == Texture.Filter.NEAREST;
        glTexParameteri(
                GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, blockyFar ? GL_NEAREST_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, blockyNear ? GL_NEAREST : GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap(upload.texture().wrapU()));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap(upload.texture().wrapV()));
        return name;
    }

    private static int wrap(Texture.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> GL_REPEAT;
            case CLAMP -> GL_CLAMP_TO_EDGE;
            case MIRROR -> GL_MIRRORED_REPEAT;
        };
    }

    @Override
    public void close() {
        parts.forEach(GpuPart::delete);
        programs.close();
        if (body != null) {
            body.scene().close();
        }
        textures.values().forEach(GL33C::glDeleteTextures);
    }
}
