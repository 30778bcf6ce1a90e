#include "core/client/ServerLink.h"

#include "moc_ServerLink.cpp"
