/* The limits of --size and of the remembered size, before the desktop's scale is applied. */
#pragma once

enum { LEAST_WIDTH = 800, LEAST_HEIGHT = 500, GREATEST_WIDTH = 3840, GREATEST_HEIGHT = 2160 };
