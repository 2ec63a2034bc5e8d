// Package program puts crosslide together. It reads the flags, lists the games, and joins the shell to
// the terminal and the page. It is the only package that knows both games.
package program

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/user"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"github.com/cli/browser"
	"github.com/spf13/pflag"

	"crosslide/repl"
	"crosslide/repl/crossgame"
	"crosslide/repl/slidegame"
	"crosslide/repl/term"
	"crosslide/repl/verbs"
	"crosslide/repl/view"
	"crosslide/repl/web"
	"crosslide/saves"
)

const usage = `crosslide is a puzzle shell for Cross Numbers and the sliding tile puzzle.

Usage:
  crosslide                         the prompt, or commands from a pipe
  crosslide FILE...                 command files, in order
  crosslide -c "new 6 1..9; hint"   commands from the argument

Options:
%s
At the prompt, help lists the commands.
`

// World is all that the program takes from outside, so that a test can stand in for it.
type World struct {
	In        io.Reader
	Out, Err  io.Writer
	Now       func() time.Time
	Stopwatch func() time.Time // what games are timed by, if not by Now
	Random    func() uint64
	CacheDir  string
	Browse    func(url string) error
	Version   string
	Login     string
}

// System returns the world of the operating system.
func System(version string) World {
	browser.Stdout, browser.Stderr = nil, nil
	return World{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Now: time.Now, Stopwatch: startStopwatch().read, Random: rand.Uint64,
		CacheDir: filepath.Join(xdg.CacheHome, "crosslide"), Browse: browser.OpenURL, Version: version, Login: loginName(),
	}
}

// Kinds is the table of games.
func Kinds(w World) []*repl.Kind {
	return []*repl.Kind{crossgame.Kind(), slidegame.Kind(w.CacheDir)}
}

// invocation is what the command line asks for.
type invocation struct {
	term.Options
	commands, files     []string
	dir, player         string
	demo, help, version bool
	flagHelp            string
}

// Run runs the program with these arguments, and returns its exit status.
func Run(args []string, w World) (status int) {
	asked, err := readArgs(args, w.Login)
	switch {
	case err != nil:
	case asked.help:
		fmt.Fprintf(w.Out, usage, asked.flagHelp)
	case asked.version:
		fmt.Fprintln(w.Out, "crosslide", w.Version)
	default:
		status, err = asked.run(w)
	}
	if err != nil {
		fmt.Fprintf(w.Err, "crosslide: %s\nTry crosslide --help.\n", view.Clean(err.Error()))
		return 2
	}
	return status
}

// run opens every file before any runs, so that a mistyped name changes nothing.
func (asked invocation) run(w World) (status int, err error) {
	var scripts []term.Script
	for _, name := range asked.files {
		switch {
		case asked.demo && term.IsLesson(name):
		case name == "-" && !asked.demo:
			scripts = append(scripts, term.Script{Name: "stdin", Text: w.In})
		default:
			file, err := openScript(name)
			if err != nil {
				return 0, fmt.Errorf("cannot read %s: %w; commands go after -c", name, saves.Cause(err))
			}
			defer file.Close()
			scripts = append(scripts, term.Script{Name: name, Text: file, Folder: filepath.Dir(file.Name())})
		}
	}
	for _, commands := range asked.commands {
		scripts = append(scripts, term.Script{Name: "-c", Text: strings.NewReader(commands)})
	}
	shell := verbs.AddTo(repl.New(repl.Config{
		Dir: asked.dir, Player: asked.player, Login: w.Login, Version: w.Version, Now: w.Now, Stopwatch: w.Stopwatch, Random: w.Random, Kinds: Kinds(w),
	}))
	page := web.New(shell, w.Browse)
	defer page.Close()
	asked.In, asked.Out, asked.Err = w.In, w.Out, w.Err
	asked.Serving = page.Serving
	terminal := term.New(shell, asked.Options)
	page.Report = terminal.ReportFault
	if asked.demo {
		return terminal.RunDemos(asked.files), nil
	}
	return terminal.Run(scripts), nil
}

func readArgs(args []string, login string) (asked invocation, err error) {
	flags := pflag.NewFlagSet("crosslide", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	flags.StringArrayVarP(&asked.commands, "command", "c", nil, "run these `COMMANDS`, after any files")
	flags.BoolVar(&asked.JSON, "json", false, "write one JSON object a command")
	flags.BoolVar(&asked.Echo, "echo", false, "show each command of a script before its reply")
	flags.BoolVar(&asked.Bail, "bail", false, "stop a script at its first failed command")
	flags.BoolVar(&asked.demo, "demo", false, "show the files at your own pace; with none, the tour")
	flags.StringVar(&asked.Color, "color", "auto", "`WHEN` to colour: auto, always or never")
	flags.StringVar(&asked.player, "player", "", "the `NAME` of who is playing (default: the login name)")
	flags.StringVar(&asked.dir, "dir", "", "the data folder `DIR` (default: $CROSSLIDE_DIR, or yours)")
	flags.BoolVar(&asked.version, "version", false, "show the version")
	flags.BoolVarP(&asked.help, "help", "h", false, "show this help")
	if err := flags.Parse(args); err != nil {
		return asked, err
	}
	asked.files = flags.Args()
	asked.flagHelp = flags.FlagUsages()
	asked.Color = strings.ToLower(asked.Color)
	asked.dir = cmp.Or(asked.dir, os.Getenv("CROSSLIDE_DIR"), filepath.Join(xdg.DataHome, "crosslide"))
	// No shell expands the ~ of --dir=~/cs.
	asked.dir, err = saves.ExpandHome(asked.dir)
	if err != nil {
		return asked, err
	}
	if !flags.Changed("player") {
		asked.player = login
	}
	switch {
	case !slices.Contains([]string{"auto", "always", "never"}, asked.Color):
		return asked, fmt.Errorf("--color is auto, always or never, not %q", asked.Color)
	case asked.demo && len(asked.commands) > 0:
		return asked, errors.New("--demo takes files, not -c")
	}
	asked.player = strings.TrimSpace(asked.player)
	return asked, saves.CheckName(asked.player)
}

func loginName() string {
	name := cmp.Or(os.Getenv("LOGNAME"), os.Getenv("USER"), os.Getenv("USERNAME"))
	if name == "" {
		if account, err := user.Current(); err == nil {
			name = account.Username
		}
	}
	if saves.CheckName(name) != nil {
		return "player"
	}
	return name
}

func openScript(name string) (*os.File, error) {
	path, err := saves.ExpandHome(name) // cmd.exe leaves a ~ as it is.
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, errors.New("it is a folder")
	}
	return os.Open(path)
}
