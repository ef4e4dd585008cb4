package io.github.secateur.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import io.github.secateur.AlphaBeta;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * A program from the documentation, run as {@code java Sample.java} would: from its first class.
 *
 * @param hidden the packages, with those inside them, that it may not use
 */
record Sample(String source, List<String> hidden) {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

  /** Compiles it into {@code classes}, beside any others, and returns what a run printed. */
  String run(Path classes) throws IOException, ReflectiveOperationException, URISyntaxException {
    String firstClass = compile(classes);
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream console = System.out;
    URL[] classPath = {classes.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(classPath, Sample.class.getClassLoader())) {
      Method main = loader.loadClass(firstClass).getMethod("main", String[].class);
      main.setAccessible(true);
      System.setOut(new PrintStream(printed, true, UTF_8));
      main.invoke(null, (Object) new String[0]);
    } finally {
      System.setOut(console);
    }
    return printed.toString(UTF_8);
  }

  private String compile(Path classes) throws IOException, URISyntaxException {
    Path library =
        Path.of(AlphaBeta.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    String classPath = library + File.pathSeparator + classes;
    List<String> options =
        List.of("--release", "17", "-proc:none", "-cp", classPath, "-d", classes.toString());
    DiagnosticCollector<JavaFileObject> findings = new DiagnosticCollector<>();
    try (JavaFileManager files = withoutHiddenPackages()) {
      JavacTask task =
          (JavacTask) JAVAC.getTask(null, files, findings, options, null, List.of(asFile()));
      CompilationUnitTree unit = task.parse().iterator().next();
      task.generate();
      assertThat(findings.getDiagnostics()).as("the compiler's findings").isEmpty();
      String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
      return prefix + ((ClassTree) unit.getTypeDecls().get(0)).getSimpleName();
    }
  }

  private JavaFileManager withoutHiddenPackages() {
    return new ForwardingJavaFileManager<>(JAVAC.getStandardFileManager(null, null, UTF_8)) {
      @Override
      public Iterable<JavaFileObject> list(
          Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
          throws IOException {
        return hidden.stream().anyMatch(packageName::startsWith)
            ? List.of()
            : super.list(location, packageName, kinds, recurse);
      }
    };
  }

  private JavaFileObject asFile() {
    return new SimpleJavaFileObject(URI.create("page:///Sample.java"), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return source;
      }

      @Override
      public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info"); // A public class may have any name.
      }
    };
  }
}
