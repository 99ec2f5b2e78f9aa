package org.fakefur.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.fakefur.examples.context.GlContext;
import org.fakefur.examples.context.NoGlException;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Gives each test of a class a fresh context. With no GL the tests are skipped, or fail if CI=true. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith(NeedsGl.Context.class)
public @interface NeedsGl {
    final class Context implements BeforeEachCallback, AfterEachCallback {
        private GlContext context;

        @Override
        public void beforeEach(ExtensionContext test) {
            try {
                context = GlContext.offscreen();
            } catch (NoGlException e) {
                Requirements.unmet(e.getMessage());
            }
        }

        @Override
        public void afterEach(ExtensionContext test) {
            if (context != null) {
                try (GlContext closing = context) {
                    context = null;
                    assertThat(glGetError()).as("GL error left by the test").isZero();
                }
            }
        }
    }
}
