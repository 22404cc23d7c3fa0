/* Gives every node of a tree its area. */
#pragma once

#include <stage/tree.h>

void layout_tree(StageTree *tree, const StagePicture *picture);

/* A node's text style as it is drawn: at its zoom, and wrapped to its width. */
StageTextStyle layout_text_style(const StageNode *node);
