#include "core/server/Service.h"

#include "moc_Service.cpp"
