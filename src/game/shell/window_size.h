/* The sizes that the window is made for, which --size and the saved settings keep to. */
#pragma once

enum { LEAST_WIDTH = 800, LEAST_HEIGHT = 500, GREATEST_WIDTH = 3840, GREATEST_HEIGHT = 2160 };
