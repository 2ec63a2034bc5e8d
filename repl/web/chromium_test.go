package web

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

var closeBrowser = func() {}

func TestMain(m *testing.M) {
	m.Run()
	closeBrowser()
}

func findChromium() (path string, err error) {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		path, err = exec.LookPath(name)
		if err == nil {
			break
		}
	}
	return path, err
}

// browser is one Chromium for all the tests.
var browser = sync.OnceValues(func() (context.Context, error) {
	path, _ := findChromium()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.WindowSize(1280, 860), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// With these, and a tab that is used again, each page loads in the process of the one before.
		chromedp.Flag("disable-features", "Translate,BackForwardCache,ProactivelySwapBrowsingInstance,SpareRendererForSitePerProcess"),
		chromedp.Flag("disable-site-isolation-trials", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)) // it will not start as root otherwise
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ := chromedp.NewContext(allocator)
	closeBrowser = stop
	return ctx, chromedp.Do(ctx)
})

// tab is the page in Chromium.
type tab struct {
	*rig
	ctx   context.Context
	close func()
	last  click
}

// click is one in a run of clicks on one spot.
type click struct {
	on    string
	x, y  float64
	count int
	at    time.Time
}

// spareTabs holds blank tabs that earlier tests have left. To open one takes longer than most tests do.
var spareTabs = make(chan context.Context, 16)

func takeTab() (context.Context, error) {
	select {
	case ctx := <-spareTabs:
		return ctx, nil
	default:
	}
	parent, err := browser()
	if err != nil {
		return nil, err
	}
	ctx, _ := chromedp.NewContext(parent) // It closes with the browser.
	return ctx, chromedp.Do(ctx)
}

// leaveTab keeps a tab for another test, unless it cannot be made like a new one.
func leaveTab(tab context.Context) {
	ctx, cancel := context.WithTimeout(tab, 5*time.Second)
	defer cancel()
	_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{})
	if err == nil && chromedp.Do(ctx, chromedp.Navigate("about:blank")) == nil {
		spareTabs <- tab
	} else {
		chromedp.Cancel(tab)
	}
}

// browse opens the page. Whatever it writes to the console, as a broken script or policy would, fails the test.
func (r *rig) browse() *tab {
	r.Helper()
	if _, err := findChromium(); err != nil && os.Getenv("CROSSLIDE_REQUIRE_BROWSER") == "1" {
		r.Fatal("there is no chromium on PATH, and CROSSLIDE_REQUIRE_BROWSER is 1")
	} else if err != nil {
		r.Skip("there is no chromium on PATH, and this drives the page in a real browser")
	}
	blank, err := takeTab()
	r.must(err)
	ctx, cancel := context.WithCancel(blank)
	console := chromedp.Console(ctx)
	var listener sync.WaitGroup
	listener.Go(func() {
		for message, err := range console {
			if err == nil && r.server.Serving() {
				r.Errorf("the console says: %v", message)
			}
		}
	})
	b := &tab{rig: r, ctx: ctx, close: sync.OnceFunc(func() {
		cancel()
		listener.Wait()
		leaveTab(blank)
	})}
	r.Cleanup(b.close)
	b.do(chromedp.EmulateViewport(1280, 720), chromedp.Navigate(r.url)) // An earlier test may have left another size.
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, 30*time.Second)
	defer cancel()
	b.must(chromedp.Do(ctx, steps...))
}

func evaluate[T any](b *tab, format string, args ...any) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise))
	b.must(err)
	return value
}

func (b *tab) has(selector string) bool {
	b.Helper()
	return evaluate[bool](b, `document.querySelector(%q) !== null`, selector)
}

func (b *tab) waitFor(selector string) {
	b.Helper()
	// The browser puts off some events, such as the toggle that scrolls an opened fold into view, and a
	// timer fires only after those.
	found := evaluate[bool](b, `new Promise((resolve) => setTimeout(() => {
		const look = () => document.querySelector(%q) && finish(true);
		const observer = new MutationObserver(look);
		const finish = (found) => { observer.disconnect(); resolve(found); };
		observer.observe(document, {subtree: true, childList: true, attributes: true});
		setTimeout(finish, 30000, false);
		look();
	}))`, selector)
	if !found {
		b.Fatalf("the page never had %s", selector)
	}
}

func (b *tab) text(selector string) string {
	b.Helper()
	return evaluate[string](b, `document.querySelector(%q).innerText`, selector)
}

// settle waits until the page has dealt with a click or a key.
func (b *tab) settle() {
	b.Helper()
	b.waitFor("body:not([data-sending])")
}

// locate returns the middle of the first visible element that matches and whose text starts so.
func (b *tab) locate(selector, text string) (x, y float64) {
	b.Helper()
	middle := evaluate[[]float64](b, `{
		const element = [...document.querySelectorAll(%q)].find((e) => e.checkVisibility() && e.textContent.startsWith(%q));
		element?.scrollIntoView({block: "nearest", inline: "center"});
		const box = element?.getBoundingClientRect();
		box ? [box.x + box.width / 2, box.y + box.height / 2] : [];
	}`, selector, text)
	if len(middle) == 0 {
		b.Fatalf("nothing visible matches %s %q", selector, text)
	}
	return middle[0], middle[1]
}

// click clicks each element with the mouse, and waits for the shell's answer.
func (b *tab) click(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		b.clickText(selector, "")
	}
}

// clickText makes a click on the same thing as the last a third of a second after it, and with the next count, as a hand would.
func (b *tab) clickText(selector, text string) {
	b.Helper()
	x, y := b.locate(selector, text)
	if b.last.on == selector+text && b.last.x == x && b.last.y == y {
		b.clickAgain(time.Second / 3)
	} else {
		b.sendClick(click{selector + text, x, y, 1, time.Now()})
	}
}

// clickAgain clicks where the pointer is. The pause is only in the event's time stamp, so it is exact and takes no time.
func (b *tab) clickAgain(after time.Duration) {
	b.Helper()
	b.sendClick(click{b.last.on, b.last.x, b.last.y, b.last.count + 1, b.last.at.Add(after)})
}

func (b *tab) sendClick(c click) {
	b.Helper()
	b.last = c
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		event := input.DispatchMouseEventParams{
			Type: input.DispatchMouseEventType(kind), X: c.x, Y: c.y, Button: input.MouseButtonLeft, ClickCount: int64(c.count),
			Timestamp: input.TimeSinceEpoch(float64(c.at.UnixMilli()) / 1000),
		}
		_, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, event)
		b.must(err)
	}
	b.settle()
}

func (b *tab) menu(title, item string) {
	b.Helper()
	b.clickText("[aria-haspopup=menu]", title)
	b.clickText("[role=menu] button", item)
}

func (b *tab) keys(keys string) {
	b.Helper()
	b.do(chromedp.KeyEvent(keys))
	b.settle()
}

// pick clicks a choice in a form.
func (b *tab) pick(name string, values ...string) {
	b.Helper()
	for _, value := range values {
		b.click(fmt.Sprintf("input[name=%q][value=%q]", name, value))
	}
}
