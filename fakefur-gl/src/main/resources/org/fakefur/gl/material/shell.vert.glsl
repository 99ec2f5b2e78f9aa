void main() {
    FakeFurPose pose = fakefurPose();
    FakeFurFluids fluids = fakefurReadFluids(fakefurInUv, fakefurInPaintUv);
    FakeFurCoat coat = fakefurCoatUnder(fluids);
    FakeFurRoot root = fakefurReadRoot(pose);
#ifdef FAKEFUR_REGIONS
    coat.overcoatLength *= max(root.lengthShare, 1.0);
    root.lengthShare = min(root.lengthShare, 1.0);
#endif
    fakefurPress(coat, root, pose.offset);
    coat.overcoatFullness *= clamp(fakefurInTrim.y, 0.0, 1.0);
    coat.undercoatFullness *= clamp(fakefurInTrim.y, 0.0, 1.0);
#ifdef FAKEFUR_DEPTH_ONLY
    // Hosts often draw only back faces into a shadow map.
    root.toEye *= fakefurShells.w * dot(root.normal, root.toEye) < 0.0 ? -1.0 : 1.0;
#endif
    FakeFurShell shell = fakefurShell(coat, root, gl_InstanceID, fakefurShells.x);
    FAKEFUR_PLACE_VERTEX(pose.offset + fakefurShells.y * shell.offset);
    fakefurShellData = shell.data;
#ifdef GL_ARB_cull_distance
    gl_CullDistance[0] = shell.shows ? 1.0 : -1.0;
#endif
    fakefurUv = fakefurInUv;
#ifdef FAKEFUR_PASSED_MEAN_COLOR
    fakefurLocalMeanColor = fakefurBlendedMeanColor();
#endif
    fakefurPaintUv = fakefurInPaintUv;

#ifndef FAKEFUR_DEPTH_ONLY
    fakefurOffset = pose.offset;
    fakefurNormal = shell.normal;
#ifdef FAKEFUR_VERTEX_COLOR
    fakefurTint = fakefurVertexTint();
#endif
#ifdef FAKEFUR_PER_PIXEL_SHELLS
    fakefurSkyShare = fakefurVertexSkyShare();
    fakefurToEye = pose.toEye;
    fakefurComb = root.comb;
    fakefurAcross = shell.across;
#else
    vec3 color = fakefurColorUnder(fluids, fakefurAsHair(fakefurVertexTint() * fakefurColorAround(fakefurInUv), fakefurLocalMeanColor, 1.0));
    vec3 toLights;
    fakefurShellLight = fakefurLightShell(coat, pose.offset, shell.normal, root.comb, root.toEye, shell.across, fakefurInUv, color, fakefurVertexSkyShare(), toLights);
#endif
#endif
}
