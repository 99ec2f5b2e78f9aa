// As the engine's own materials fade.
float fakefurHostFalloff(float distanceSquared, float inverseRangeSquared, float inCone) {
    float reach = sqrt(distanceSquared * inverseRangeSquared);
#ifdef FAKEFUR_ENCODE_OUTPUT
    return max(1.0 - reach, 0.0) * inCone;
#else
    return max(1.0 - reach, 0.0) / (1.0 + reach * sqrt(distanceSquared)) * pow(inCone, 4.0);
#endif
}
