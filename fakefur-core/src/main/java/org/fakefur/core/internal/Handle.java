package org.fakefur.core.internal;

/** A public object's state, which other packages of the library need and users must not. {@link Opener} gives it. */
public abstract class Handle<T> {
    final T state;

    protected Handle(T state) {
        this.state = state;
    }
}
