// What capsules that touch the coat, and the trails that they have left, do to its hair. All numbers here are chosen by eye.

#ifdef FAKEFUR_TOUCHED
uniform vec4 fakefurTouches[3 * FAKEFUR_MOST_TOUCHES]; // as Touches.java packs them
uniform vec3 fakefurTouchSettings;                     // their count, and the seconds in which a dry and a soaked coat spring back
#endif

// The sine and cosine of the lean of hair that is pressed flat.
const vec2 FAKEFUR_FLAT = vec2(0.9986, 0.0523);

// At a place in a coat that many millimetres deep: the way along the skin that hair is pushed, and in w how far it is pressed, from 0 to 1.
vec4 fakefurPressure(vec3 offset, vec3 normal, float depth, float wetness) {
    vec4 pressure = vec4(0.0);
#ifdef FAKEFUR_TOUCHED
    float seconds = mix(fakefurTouchSettings.y, fakefurTouchSettings.z, wetness);
    for (int i = 0; i < int(fakefurTouchSettings.x); i++) {
        vec4 start = fakefurTouches[3 * i];
        vec4 end = fakefurTouches[3 * i + 1];
        vec3 axis = end.xyz - start.xyz;
        vec3 outward = offset - start.xyz;
        outward -= axis * clamp(dot(outward, axis) / (dot(axis, axis) + 1e-20), 0.0, 1.0);
        float gap = (length(outward) - start.w) / fakefurShells.y;
        float pressed = (1.0 - smoothstep(-0.3 * depth, 0.6 * depth + 2.0, gap)) * (1.0 - smoothstep(0.0, seconds, end.w));
        pressure = vec4(pressure.xyz + pressed * (outward / start.w + 0.7 * fakefurTouches[3 * i + 2].xyz), max(pressure.w, pressed));
    }
    pressure.xyz -= normal * dot(normal, pressure.xyz);
    pressure.xyz *= 3.0 * pressure.w / (length(pressure.xyz) + 0.25);
#endif
    return pressure;
}

// Lays the hair at a root flat, and turns it. Returns how far it is pressed.
float fakefurPress(inout FakeFurCoat coat, inout FakeFurRoot root, vec3 offset) {
#ifdef FAKEFUR_TOUCHED
    float reach = min(coat.overcoatLength * root.lengthShare, 50.0);
    vec4 pressure = fakefurPressure(offset + 0.3 * reach * fakefurShells.y * root.normal, root.normal, 0.6 * reach, coat.wetness);
    root.comb += pressure.xyz * length(root.comb);
    coat.overcoatLean = vec4(normalize(mix(coat.overcoatLean.xy, FAKEFUR_FLAT, pressure.w)), normalize(mix(coat.overcoatLean.zw, FAKEFUR_FLAT, pressure.w)));
    coat.lean = normalize(mix(coat.lean, FAKEFUR_FLAT, 0.7 * pressure.w));
    coat.tousle *= 1.0 - 0.75 * pressure.w;
    coat.flexibility *= 1.0 - 0.9 * pressure.w;
    return pressure.w;
#else
    return 0.0;
#endif
}
