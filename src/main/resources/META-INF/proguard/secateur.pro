# The nullness annotations are not needed at run time, so no app has to have them.
-dontwarn org.jspecify.annotations.**

# Platform finds JvmPlatform by their names.
-keepnames class io.github.secateur.internal.platform.Platform
-keep class io.github.secateur.internal.platform.JvmPlatform { public <init>(); }

# An optimiser assumes that it has seen every class, so none may be copied at run time.
-assumevalues class io.github.secateur.internal.platform.ClassCopies {
    static boolean isOptimised() return true;
}
