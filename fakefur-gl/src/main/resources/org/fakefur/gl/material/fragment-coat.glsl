// The coat and the hair's direction for each fragment, where fluids or maps change them.

FakeFurCoat fakefurReadCoat(FakeFurFluids fluids) {
    return fakefurCoatUnder(fluids);
}

vec3 fakefurReadHairDirection(FakeFurCoat coat, vec3 normal) {
    return fakefurHairDirection(normal, fakefurComb, coat.lean);
}
