package crossgame

import (
	"fmt"
	"strconv"
	"strings"

	"crosslide/cross/ladder"
	"crosslide/repl"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

func levelVerb() *repl.Verb {
	help := ladder.Rule + " Three nudges count as a hint, and so does check on. Stars change when the game is over. level N moves you to that level."
	var numbers []string
	for _, level := range ladder.Levels {
		help += fmt.Sprintf("\n  %2d  %s", level.Number, level.Adds)
		numbers = append(numbers, strconv.Itoa(level.Number))
	}
	return &repl.Verb{
		Name: "level", Basic: true, Near: []string{"ladder", "levels"}, Group: group, Usage: []string{"level [N]"}, MaxArgs: 1,
		Summary:  fmt.Sprintf("Play a puzzle at your level, on a ladder of %d", len(ladder.Levels)),
		Help:     help,
		Examples: []string{"level", "level 5"},
		Complete: repl.Choices(numbers...),
		Run:      playLevel,
	}
}

// starsSetting holds a player's place on the ladder.
const starsSetting = "stars"

func starsOf(w *workspace.Workspace) ladder.Stars {
	stars, _ := strconv.Atoi(w.Setting(starsSetting)) // A newcomer has none.
	return ladder.Stars(max(0, stars))
}

func setStars(w *workspace.Workspace, stars ladder.Stars) {
	w.SetSetting(starsSetting, strconv.Itoa(int(stars)))
}

func playLevel(c *repl.Call) (err error) {
	c.Workspace.RereadSettings()
	own := starsOf(c.Workspace).Level()
	level := own
	if len(c.Args) > 0 {
		if level, err = ladder.LevelNamed(c.Args[0]); err != nil {
			return err
		}
	}
	g, err := dealAsAsked(c, level.Options().Words(), level)
	if err != nil {
		return err
	}
	if level != own && !c.Effect.Origin.IsDemo() {
		setStars(c.Workspace, level.Foot())
	}
	c.Say("Level %d. %s", level.Number, level.Adds)
	start(c, g)
	return nil
}

// Finish moves the player on the ladder, if the puzzle is of the level that they are on.
func (g *game) Finish(c *repl.Call, tally saves.Tally) {
	c.Workspace.RereadSettings()
	before := starsOf(c.Workspace)
	if g.level != before.Level().Number || c.Effect.Origin.IsDemo() {
		return
	}
	hints := tally.HintCost()
	if tally.Used(aidFlagging) {
		hints++
	}
	after := before.After(g.Solved(), hints)
	setStars(c.Workspace, after)
	progress := describeStars(after)
	if number := after.Level().Number; number < g.level {
		progress = fmt.Sprintf("Level %d will give you more practice. %s", number, progress)
	}
	switch {
	case after.Level().Number > g.level:
		c.Say("That earns a star, and you go up to level %d!", g.level+1)
	case after > before:
		c.Say("That earns a star. %s", progress)
	case after < before && g.Solved():
		c.Say("So much help loses %s. %s", view.Count(int(before-after), "star"), progress)
	case after < before:
		c.Say("Giving up loses %s. %s", view.Count(int(before-after), "star"), progress)
	case hints >= 1 && g.Solved():
		c.Say("A star takes a win without hints or flags. %s", progress)
	default:
		c.Say("%s", progress)
	}
}

// describeStars says how near the next level is.
func describeStars(stars ladder.Stars) string {
	level := stars.Level()
	earned := min(int(stars-level.Foot()), ladder.StarsPerLevel)
	left := ladder.StarsPerLevel - earned
	drawn := strings.Repeat("★", earned) + strings.Repeat("☆", left)
	switch {
	case left == 0:
		return drawn + " You are at the top of the ladder."
	case level.Number == len(ladder.Levels):
		return fmt.Sprintf("%s %s to the top of the ladder.", drawn, view.Count(left, "more star"))
	}
	return fmt.Sprintf("%s %s to level %d.", drawn, view.Count(left, "more star"), level.Number+1)
}

// standing is the player's place on the ladder, for stats.
func standing(w *workspace.Workspace) (level int, progress string) {
	w.RereadSettings()
	stars := starsOf(w)
	return stars.Level().Number, describeStars(stars)
}
