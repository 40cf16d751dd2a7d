#include "machine.h"

extern byte _oserror;

byte _seterrno(byte code) {
    _errno = code;
    return 0;
}

int _directerrno(byte code) {
    _oserror = _seterrno(code);
    return -1;
}

NEEDS_DISK(int, _osmaperrno, (byte code))
NEEDS_DISK(int, _mappederrno, (byte code))
