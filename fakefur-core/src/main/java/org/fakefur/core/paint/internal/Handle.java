package org.fakefur.core.paint.internal;

/** A public object's workings, which the GL module needs and users must not. {@link Opener} gives them. */
public abstract class Handle<T> {
    final T workings;

    protected Handle(T workings) {
        this.workings = workings;
    }
}
