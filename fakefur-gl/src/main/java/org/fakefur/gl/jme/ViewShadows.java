package org.fakefur.gl.jme;

import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import java.util.Map;
import java.util.WeakHashMap;

/** One model's shadow in each view. A draw knows only its camera, and views may share one, so a camera stands for the view that last began with it. */
final class ViewShadows {
    private final Map<ViewPort, SceneShadow> ofViews = new WeakHashMap<>();
    private final Map<Camera, SceneShadow> ofCameras = new WeakHashMap<>();

    void begin(ViewPort view) {
        SceneShadow shadow = ofViews.computeIfAbsent(view, unused -> new SceneShadow());
        shadow.beginFrame();
        ofCameras.put(view.getCamera(), shadow);
    }

    SceneShadow seenBy(Camera camera) {
        return ofCameras.computeIfAbsent(camera, unused -> new SceneShadow());
    }
}
