package picture

import (
	"image"
	"math"
	"runtime"
	"sync"
)

// canvas holds the pixels on which a built-in scene is painted. A scene is a square whose x and y run
// from 0 to 1, rightward and downward; a canvas of another shape shows the middle of it. A scene is
// painted afresh at each size, so it is sharp when large and quick when small.
type canvas struct {
	width, height int
	left, top     float64 // where the canvas starts in the scene
	pixel         float64 // a pixel's side in the scene
	pixels        []rgb
}

// shader gives the colour at a point and how opaque it is.
type shader func(x, y float64) (rgb, float64)

func newCanvas(width, height int) *canvas {
	pixel := 1 / float64(max(width, height))
	return &canvas{width, height, (1 - float64(width)*pixel) / 2, (1 - float64(height)*pixel) / 2, pixel, make([]rgb, width*height)}
}

// render paints a scene. A small one is painted larger and then averaged, so that its fine detail blends.
func render(scene func(*canvas), width, height int) *image.RGBA {
	const fineEnough = 128
	samples := 1 + fineEnough/max(width, height)
	c := newCanvas(width*samples, height*samples)
	scene(c)
	return c.image(samples)
}

// image averages each square of samples by samples pixels.
func (c *canvas) image(samples int) *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, c.width/samples, c.height/samples))
	level := func(sum float32) uint8 { return uint8(255*clamp(float64(sum)/float64(samples*samples)) + 0.5) }
	c.eachRow(0, out.Rect.Dy(), func(row int) {
		for column := range out.Rect.Dx() {
			var sum rgb
			for line := range samples {
				for _, p := range c.row(row*samples + line)[column*samples:][:samples] {
					sum = rgb{sum.r + p.r, sum.g + p.g, sum.b + p.b}
				}
			}
			to := out.Pix[out.PixOffset(column, row):]
			to[0], to[1], to[2], to[3] = level(sum.r), level(sum.g), level(sum.b), 255
		}
	})
	return out
}

func (c *canvas) row(row int) []rgb    { return c.pixels[row*c.width:][:c.width] }
func (c *canvas) x(column int) float64 { return c.left + (float64(column)+0.5)*c.pixel }
func (c *canvas) y(row int) float64    { return c.top + (float64(row)+0.5)*c.pixel }
func (c *canvas) columnAt(x float64) int {
	return min(max(int((x-c.left)/c.pixel), 0), c.width-1)
}
func (c *canvas) rowAt(y float64) int { return min(max(int((y-c.top)/c.pixel), 0), c.height-1) }

// coverage returns the share of a pixel that a shape covers, which smooths the shape's edge. depth is
// how far the pixel's centre lies within the shape, and is negative outside it.
func (c *canvas) coverage(depth float64) float64 { return clamp(depth/c.pixel + 0.5) }

// eachRow calls do for each row in a range, in parallel if there are many.
func (c *canvas) eachRow(from, to int, do func(row int)) {
	const worthSharing = 100
	if to-from < worthSharing {
		for row := from; row < to; row++ {
			do(row)
		}
		return
	}
	var group sync.WaitGroup
	workers := runtime.GOMAXPROCS(0)
	for worker := range workers {
		group.Go(func() {
			for row := from + worker; row < to; row += workers {
				do(row)
			}
		})
	}
	group.Wait()
}

// paint lays a shader over every pixel that a box touches.
func (c *canvas) paint(left, top, right, bottom float64, shade shader) {
	if right < c.left || left > 1-c.left || bottom < c.top || top > 1-c.top {
		return
	}
	first, last := c.columnAt(left), c.columnAt(right)
	c.eachRow(c.rowAt(top), c.rowAt(bottom)+1, func(row int) {
		y := c.y(row)
		pixels := c.row(row)
		for column := first; column <= last; column++ {
			colour, opacity := shade(c.x(column), y)
			if opacity > 0 {
				pixels[column] = pixels[column].mix(colour, opacity)
			}
		}
	})
}

// fillSmooth fills the canvas with soft colour, worked out on a coarse grid and blended between its points.
func (c *canvas) fillSmooth(colour func(x, y float64) rgb) {
	const gridSide = 220
	step := max(2, int(1/(c.pixel*gridSide)))
	across := c.width/step + 2
	grid := make([]rgb, across*(c.height/step+2))
	c.eachRow(0, len(grid)/across, func(row int) {
		for column := range across {
			grid[row*across+column] = colour(c.x(column*step), c.y(row*step))
		}
	})
	share := 1 / float64(step)
	c.eachRow(0, c.height, func(row int) {
		above := grid[row/step*across:]
		below := grid[(row/step+1)*across:]
		down := float64(row%step) * share
		pixels := c.row(row)
		for i := 0; i*step < c.width; i++ {
			from, to := above[i].mix(below[i], down), above[i+1].mix(below[i+1], down)
			for j := range min(step, c.width-i*step) {
				pixels[i*step+j] = from.mix(to, float64(j)*share)
			}
		}
	})
}

// paintSquare paints the square about a point, with a shader whose coordinates run from -1 to 1.
func (c *canvas) paintSquare(x, y, radius float64, shade shader) {
	c.paint(x-radius, y-radius, x+radius, y+radius, func(px, py float64) (rgb, float64) {
		return shade((px-x)/radius, (py-y)/radius)
	})
}

// ball paints a disc as the front of a sphere. colour is given a point on a sphere of radius 1:
// u rightward, v downward, and toward the viewer.
func (c *canvas) ball(x, y, radius float64, colour func(u, v, toward float64) rgb) {
	c.paintSquare(x, y, radius, func(u, v float64) (rgb, float64) {
		cover := c.coverage((1 - length(u, v)) * radius)
		if cover == 0 {
			return rgb{}, 0
		}
		return colour(u, v, math.Sqrt(clamp(1-u*u-v*v))), cover * clamp(2*radius/c.pixel)
	})
}

func (c *canvas) disc(x, y, radius float64, colour rgb) {
	c.ball(x, y, radius, func(_, _, _ float64) rgb { return colour })
}

func (c *canvas) glow(x, y, radius float64, colour rgb, strength float64) {
	c.paintSquare(x, y, radius, func(u, v float64) (rgb, float64) {
		near := clamp(1 - length(u, v))
		return colour, strength * near * near
	})
}

// stroke paints a straight line with round ends.
func (c *canvas) stroke(x0, y0, x1, y1, radius float64, colour rgb) {
	dx, dy := x1-x0, y1-y0
	c.paint(min(x0, x1)-radius, min(y0, y1)-radius, max(x0, x1)+radius, max(y0, y1)+radius, func(x, y float64) (rgb, float64) {
		along := clamp(((x-x0)*dx + (y-y0)*dy) / (dx*dx + dy*dy))
		return colour, c.coverage(radius-length(x-x0-along*dx, y-y0-along*dy)) * clamp(2*radius/c.pixel)
	})
}

// land paints from a skyline down to bottom. colour is given each point and its depth below the skyline.
func (c *canvas) land(bottom float64, skyline func(x float64) float64, colour func(x, y, depth float64) rgb) {
	tops := make([]float64, c.width)
	highest := bottom
	for column := range tops {
		tops[column] = skyline(c.x(column))
		highest = min(highest, tops[column])
	}
	c.paint(0, highest, 1, bottom, func(x, y float64) (rgb, float64) {
		depth := y - tops[c.columnAt(x)]
		if depth < -c.pixel {
			return rgb{}, 0
		}
		return colour(x, y, depth), c.coverage(depth)
	})
}

// pine paints a tree that stands on the point given.
func (c *canvas) pine(x, foot, height float64, colour rgb) {
	const tiers, spread = 8, 0.2
	c.paint(x-spread*height, foot-height, x+spread*height, foot, func(px, py float64) (rgb, float64) {
		down := 1 - (foot-py)/height
		_, tier := math.Modf(down * tiers)
		reach := spread * down * (0.55 + 0.45*tier)
		if down > 7.0/tiers {
			reach = 0.015
		}
		return colour, c.coverage(reach*height - math.Abs(px-x))
	})
}

func (c *canvas) bird(x, y, span float64, colour rgb) {
	for _, wing := range []float64{-span, span} {
		c.stroke(x, y, x+0.45*wing, y-0.4*span, span/11, colour)
		c.stroke(x+0.45*wing, y-0.4*span, x+wing, y-0.25*span, span/15, colour)
	}
}

// stars scatters points of light from the top of the scene down to the depth given.
func (c *canvas) stars(count int, depth float64) {
	for i := range count {
		x := hashToUnit(i, 1)
		y := hashToUnit(i, 2) * depth
		size := hashToUnit(i, 3)
		c.disc(x, y, 0.0006+0.0016*size*size*size, white.rgb())
	}
}
