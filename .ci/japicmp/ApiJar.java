import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javassist.bytecode.AccessFlag;
import javassist.bytecode.ClassFile;
import javassist.bytecode.SignatureAttribute;

/** Cuts jars down to their API: public classes with no code and no internal superclass. Its arguments are the result, then the jars. */
public final class ApiJar {
    private static final int VISIBLE = AccessFlag.PUBLIC | AccessFlag.PROTECTED;

    public static void main(String[] args) throws Exception {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(Path.of(args[0])))) {
            for (String path : List.of(args).subList(1, args.length)) {
                try (ZipFile jar = new ZipFile(path)) {
                    for (ZipEntry entry : Collections.list(jar.entries())) {
                        if (entry.getName().endsWith(".class")) {
                            writeIfApi(new ClassFile(new DataInputStream(jar.getInputStream(entry))), out);
                        }
                    }
                }
            }
        }
    }

    private static boolean isInternal(String className) {
        return className.contains(".internal.");
    }

    private static void writeIfApi(ClassFile type, ZipOutputStream out) throws Exception {
        if (!AccessFlag.isPublic(type.getAccessFlags()) || isInternal(type.getName())) {
            return;
        }
        if (isInternal(type.getSuperclass())) {
            removeSuperclass(type);
        }
        type.getFields().removeIf(field -> (field.getAccessFlags() & VISIBLE) == 0);
        type.getMethods().removeIf(method -> (method.getAccessFlags() & VISIBLE) == 0);
        type.getMethods().forEach(method -> method.removeCodeAttribute());
        type.removeAttribute("BootstrapMethods");
        type.compact();
        ZipEntry entry = new ZipEntry(type.getName().replace('.', '/') + ".class");
        entry.setTimeLocal(LocalDateTime.of(2026, 1, 1, 0, 0));
        out.putNextEntry(entry);
        type.write(new DataOutputStream(out));
    }

    // japicmp counts a lost superclass as a break even when its package is excluded.
    private static void removeSuperclass(ClassFile type) throws Exception {
        type.setSuperclass("java.lang.Object");
        if (type.getAttribute(SignatureAttribute.tag) instanceof SignatureAttribute generics) {
            var signature = SignatureAttribute.toClassSignature(generics.getSignature());
            generics.setSignature(
                    new SignatureAttribute.ClassSignature(signature.getParameters(), null, signature.getInterfaces()).encode());
        }
    }
}
