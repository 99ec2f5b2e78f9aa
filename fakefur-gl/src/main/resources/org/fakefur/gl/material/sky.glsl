// Light from the surroundings, as FurLights packs it: irradiance over pi, as a quadratic in the normal.

uniform vec3 fakefurSky[9];

vec3 fakefurSkyLight(vec3 n) {
#ifdef FAKEFUR_EVEN_SKY
    return fakefurSky[0];
#else
    return max(
        fakefurSky[0] + fakefurSky[1] * n.y + fakefurSky[2] * n.z + fakefurSky[3] * n.x
            + fakefurSky[4] * (n.x * n.y) + fakefurSky[5] * (n.y * n.z) + fakefurSky[6] * (3.0 * n.z * n.z - 1.0)
            + fakefurSky[7] * (n.x * n.z) + fakefurSky[8] * (n.x * n.x - n.y * n.y),
        0.0);
#endif
}
