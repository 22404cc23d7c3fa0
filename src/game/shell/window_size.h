/* The limits on the window's size, for --size and the saved settings. */
#pragma once

enum { LEAST_WIDTH = 800, LEAST_HEIGHT = 500, GREATEST_WIDTH = 3840, GREATEST_HEIGHT = 2160 };
