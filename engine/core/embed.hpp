#pragma once

#ifdef __APPLE__
#define ARCADE_SECTION ".pushsection __TEXT,__const\n"
#else
#define ARCADE_SECTION ".pushsection .rodata\n"
#endif
#define ARCADE_HIDDEN extern "C" __attribute__((visibility("hidden")))

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name that is being declared
/// Has the assembler copy a file into the program, between `symbol` and `symbol_end`. It is read in
/// place, and costs nothing until then. The file's hash makes a compiler cache follow its contents.
#define ARCADE_EMBED(symbol, path, hash)                                                          \
    asm(ARCADE_SECTION "/* " hash " */\n.balign 64\n" #symbol ":\n.incbin \"" path "\"\n" #symbol \
                       "_end:\n.popsection\n");                                                   \
    ARCADE_HIDDEN const char symbol[] asm(#symbol);                                               \
    ARCADE_HIDDEN const char symbol##_end[] asm(#symbol "_end");
// NOLINTEND(bugprone-macro-parentheses)
