package crossgame

import (
	"context"

	"crosslide/cross/ladder"
	"crosslide/cross/options"
	"crosslide/repl"
	"crosslide/repl/crossgame/worksheet"
)

// dealer is all that worksheet may ask of the game.
var dealer = worksheet.Dealer{
	ReadOptions: readOptions,
	Deal: func(ctx context.Context, o options.Options, wish *ladder.Wish) (*worksheet.Dealt, error) {
		g, err := deal(ctx, o, wish, nil)
		if err != nil {
			return nil, err
		}
		return g.dealt(), nil
	},
	Open: func(c *repl.Call) (*worksheet.Dealt, error) {
		g, found := repl.Front[*game](c)
		if !found {
			return nil, errNoPuzzle
		}
		return g.dealt(), nil
	},
}

func (g *game) dealt() *worksheet.Dealt {
	return &worksheet.Dealt{Deal: g.Deal, Game: g, Board: g.startingBoard(), Asked: g.asked}
}
