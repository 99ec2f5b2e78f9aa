void main() {
#ifdef FAKEFUR_ALPHA_CUTOFF
    if (fakefurReadColor(fakefurUv).a < fakefurColor.a) {
        discard;
    }
#endif
}
