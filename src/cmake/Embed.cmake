# Writes SYMBOL.c, which holds the bytes of INPUT and a closing zero.
file(READ ${INPUT} hex HEX)
string(REGEX REPLACE "(................................)" "\\1\n" hex "${hex}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
file(WRITE ${SYMBOL}.c "const unsigned char ${SYMBOL}[] = {\n${bytes}0};\n")
