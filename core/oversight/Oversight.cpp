#include "core/oversight/Oversight.h"

#include "moc_Oversight.cpp"
