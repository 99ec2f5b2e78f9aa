package org.fakefur.examples.tools.figures;

import java.util.List;
import java.util.Objects;
import org.fakefur.core.FurPresets;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.body.FurStroke;
import org.fakefur.examples.animals.Animal;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.PosedSkin;
import org.fakefur.examples.model.TangentMaps;
import org.fakefur.examples.model.Vectors;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Shot;
import org.fakefur.examples.subject.Subject;
import org.fakefur.gl.FurScene;
import org.joml.Vector3f;

/** One stroke of each brush, along the same line on a dog's flank. */
final class BrushStrip {
    private static final int POINTS = 20;
    private static final float RADIUS = 0.05f;
    private static final int WIDTH = 340;

    private BrushStrip() {}

    static Image draw(Look look) {
        Model model = TangentMaps.asCombs(Animal.DOG.generate());
        FurMesh mesh = FurMeshes.of(model, false);
        try (Sitter dog = new Sitter(new Subject(model, FurPresets.HUSKY), look);
                FurScene scene = FurScene.create()) {
            Shot shot = dog.shot().withCamera(dog.shot().camera().magnified(2.3f));
            float[] line = upTheFlank(model, shot);
            Sheet sheet = new Sheet("").row();
            List<String> names = List.of("comb", "length", "bare", "region");
            List<FurStroke> strokes = List.of(
                    FurStroke.comb(line, 1.5f * RADIUS),
                    FurStroke.length(line, RADIUS, 0.3f),
                    FurStroke.bare(line, RADIUS / 2, 1, RADIUS),
                    FurStroke.region(line, RADIUS, 1, "mane", FurPresets.MANE));
            for (int i = 0; i < names.size(); i++) {
                FurMesh brushed = mesh.brushed(List.of(strokes.get(i)));
                sheet.add(names.get(i), dog.picture(shot.withBody(scene.add(brushed)), WIDTH));
            }
            return sheet.image();
        }
    }

    private static float[] upTheFlank(Model model, Shot shot) {
        PosedSkin skin = new PosedSkin(model, shot.bones(), shot.morphsOf(model));
        float[] points = new float[3 * POINTS];
        for (int i = 0; i < POINTS; i++) {
            Vector3f ray = shot.camera().through(0.56f, 0.48f - 0.22f * i / POINTS);
            Vectors.put(
                    Objects.requireNonNull(skin.meet(shot.camera().eye(), ray)).atRest(), points, i);
        }
        return points;
    }
}
