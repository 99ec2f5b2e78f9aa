FAKEFUR_VARYING vec3 fakefurOffset;
FAKEFUR_VARYING vec4 fakefurPlace; // across and along the outline, -1..1; the slope of the radius; how much of the sprite is really there
FAKEFUR_VARYING mat3 fakefurFrame; // takes a normal of the unit ball, with z to the eye, to the world
FAKEFUR_VARYING vec3 fakefurToEye;
flat FAKEFUR_VARYING vec4 fakefurAmounts; // stickiness, dirt, paleness, and 1 on a surface
flat FAKEFUR_VARYING float fakefurThread; // 1 for a link of a strand
flat FAKEFUR_VARYING vec4 fakefurOwnColor; // negative for none; and the opacity
flat FAKEFUR_VARYING float fakefurSnow;
