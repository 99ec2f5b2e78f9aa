package org.fakefur.examples.model;

/** What one draw call shows. */
public record Part(Mesh mesh, Surface surface) {}
