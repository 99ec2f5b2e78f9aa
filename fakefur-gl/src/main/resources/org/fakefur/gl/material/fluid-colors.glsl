uniform vec3 fakefurFluidColors[3]; // negative for the usual ones

FakeFurFluidColors fakefurChosenColors() {
    FakeFurFluidColors colors = FAKEFUR_FLUID_COLORS;
    colors.dirt = fakefurFluidColors[0].r < 0.0 ? colors.dirt : fakefurFluidColors[0];
    colors.amber = fakefurFluidColors[1].r < 0.0 ? colors.amber : fakefurFluidColors[1];
    colors.pale = fakefurFluidColors[2].r < 0.0 ? colors.pale : fakefurFluidColors[2];
    return colors;
}
