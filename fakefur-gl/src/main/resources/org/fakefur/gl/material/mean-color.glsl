// The mean colour along a hair, which the skin and its shells hand on where regions make it vary.

#if defined(FAKEFUR_HAIR_COLORS) && defined(FAKEFUR_REGIONS)
#define FAKEFUR_PASSED_MEAN_COLOR
FAKEFUR_VARYING vec4 fakefurLocalMeanColor;
#else
#define fakefurLocalMeanColor fakefurMeanColor
#endif
