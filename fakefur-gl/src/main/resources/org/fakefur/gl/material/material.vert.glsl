void main() {
    FakeFurPose pose = fakefurPose();
    fakefurOffset = pose.offset;
    FAKEFUR_PLACE_VERTEX(pose.offset);
    fakefurToEye = pose.toEye;
    fakefurNormal = pose.normal;
    fakefurUv = fakefurInUv;
#ifdef FAKEFUR_PASSED_MEAN_COLOR
    fakefurLocalMeanColor = fakefurBlendedMeanColor();
#endif
#ifdef FAKEFUR_VERTEX_COLOR
    fakefurTint = fakefurVertexTint();
#endif
#ifdef FAKEFUR_PASSED_SKY_SHARE
    fakefurSkyShare = fakefurVertexSkyShare();
#endif
#ifdef FAKEFUR_PAINT_UV
    fakefurPaintUv = fakefurInPaintUv;
    fakefurFarPlace = (fakefurInPosition - fakefurFarBox[0].xyz) * fakefurFarBox[0].w;
#endif
#ifdef FAKEFUR_TRIM
    fakefurTrimMask = fakefurInTrim.y;
#endif
#ifdef FAKEFUR_PER_VERTEX_SKY
    fakefurVertexSky = fakefurVertexSkyShare() * fakefurSkyLight(pose.normal);
#ifdef FAKEFUR_TWO_SIDED
    fakefurBackSky = fakefurSkyLight(-pose.normal);
#endif
#endif

#ifdef FAKEFUR_STRANDS
    fakefurStrandPlace = fakefurPlaceStrands();
#endif
#if defined(FAKEFUR_UNDER_SHELLS) || defined(FAKEFUR_UNDER_HAIRS)
    fakefurSkinShade = fakefurShadeOfCoat(pose);
#endif

#ifdef FAKEFUR_PER_VERTEX_COAT
    for (int i = 0; i < FAKEFUR_PASSED; i++) {
        fakefurPassedCoat[i] = fakefurEvenCoat[FAKEFUR_FIRST_PASSED + i];
    }
#ifdef FAKEFUR_PASSED_LIGHTS
    for (int light = 0; light < FAKEFUR_PASSED_LIGHTS; light++) {
        fakefurPassedLights[light] = mat2x3(fakefurLights[3 * light].xyz, fakefurLights[3 * light + 1].rgb);
    }
#endif
    fakefurHair = fakefurHairDirection(pose.normal, pose.comb, fakefurUnpackBlendedCoat_(fakefurEvenCoat).lean);
#else
    fakefurComb = pose.comb;
#endif

#ifdef FAKEFUR_PER_VERTEX_COMB
#ifdef FAKEFUR_STRANDS
    mat2x3 axes = fakefurStrandAxes(pose.restComb, pose.mirrored);
    fakefurAlongComb = axes[0];
    fakefurAcrossComb = axes[1];
#endif
#else
    fakefurWorldFromRest = pose.worldFromRest;
#ifdef FAKEFUR_TANGENT
    fakefurTangent = pose.tangent;
#endif
#endif
}
