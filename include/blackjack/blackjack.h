/* libblackjack: every rule of the game, behind one command/response call. Start at table.h. */
#pragma once

#include <blackjack/card.h>
#include <blackjack/chips.h>
#include <blackjack/command.h>
#include <blackjack/message.h>
#include <blackjack/record.h>
#include <blackjack/response.h>
#include <blackjack/rules.h>
#include <blackjack/table.h>
