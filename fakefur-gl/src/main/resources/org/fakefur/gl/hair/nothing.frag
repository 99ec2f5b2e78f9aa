// For a pass whose vertices only go to a buffer.

void main() {}
