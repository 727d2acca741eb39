// The one place that names Catch2's header, which moves in version 3.
#pragma once

#include <catch2/catch.hpp>
