package org.fakefur.core.internal;

/** A public object's workings, which other packages of the library need and users must not. {@link Opener} gives them. */
public abstract class Handle<T> {
    final T workings;

    protected Handle(T workings) {
        this.workings = workings;
    }
}
