#include <stage/tree.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

const void *stage_tree_keep_bytes(StageTree *tree, const void *bytes, size_t size)
{
    const size_t taken = (size + 15) / 16 * 16;
    if (taken > sizeof tree->bytes - tree->bytes_used)
        abort();
    tree->bytes_used += taken;
    return memcpy(tree->bytes + tree->bytes_used - taken, bytes, size);
}

const char *stage_tree_keep(StageTree *tree, const char *text)
{
    return text && text[0] ? stage_tree_keep_bytes(tree, text, strlen(text) + 1) : NULL;
}

static StageNode *keep_node(StageTree *tree, const StageNode *node)
{
    if (tree->count == STAGE_MAX_NODES)
        abort();
    StageNode *kept = &tree->nodes[tree->count++];
    *kept = *node;
    kept->tree = tree;
    kept->id = stage_tree_keep(tree, node->id);
    kept->label = stage_tree_keep(tree, node->label);
    kept->hint = stage_tree_keep(tree, node->hint);
    kept->image = stage_tree_keep(tree, node->image);
    kept->text = stage_tree_keep(tree, node->text);
    if (node->data_size > 0)
        kept->data = stage_tree_keep_bytes(tree, node->data, node->data_size);
    return kept;
}

StageNode *stage_tree_begin(StageTree *tree, StageNode root, float text_scale, void *context)
{
    tree->context = context;
    tree->text_scale = text_scale;
    tree->count = tree->bytes_used = 0;
    return keep_node(tree, &root);
}

StageNode *stage_add(StageNode *parent, StageNode node)
{
    assert(!parent->text);
    StageNode *child = keep_node(parent->tree, &node);
    child->parent = parent;
    *(parent->last ? &parent->last->next : &parent->first) = child;
    return parent->last = child;
}

void stage_node_place(StageNode *node, StagePlacer place, const void *data, size_t size)
{
    node->layout.floats = true;
    node->place = place;
    node->place_data = stage_tree_keep_bytes(node->tree, data, size);
}

const StageNode *stage_node_after(const StageNode *node, const StageNode *top)
{
    do {
        if (node->first && !node->is_left_out) {
            node = node->first;
            continue;
        }
        while (node != top && !node->next)
            node = node->parent;
        node = node == top ? NULL : node->next;
    } while (node && node->is_left_out);
    return node;
}

const StageNode *stage_tree_find(const StageTree *tree, const char *id)
{
    for (const StageNode *node = tree->nodes; node; node = stage_node_after(node, tree->nodes))
        if (strcmp(node->id ? node->id : node->control.name.text, id) == 0)
            return node;
    return NULL;
}

static void append(char *label, size_t size, const char *text)
{
    const size_t used = strlen(label);
    size_t length = strnlen(text, size - used - 1);
    while (length > 0 && (text[length] & 0xC0) == 0x80)
        length--;
    memcpy(label + used, text, length);
    label[used + length] = '\0';
}

static void append_label(const StageNode *node, char *label, size_t size)
{
    const char *own = node->label ? node->label : node->text;
    if (own) {
        append(label, size, !label[0] ? "" : strchr(".!?:", label[strlen(label) - 1]) ? " " : ", ");
        append(label, size, own);
    }
    for (const StageNode *child = node->first; child && !own; child = child->next)
        if (!child->is_left_out && !child->is_inert)
            append_label(child, label, size);
}

void stage_node_label(const StageNode *node, char *label, size_t size)
{
    label[0] = '\0';
    append_label(node, label, size);
}
