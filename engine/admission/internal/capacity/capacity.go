// Package capacity bounds the requests that the service holds at once, and their bytes.
package capacity

import (
	"errors"
	"io"
	"net/http"
	"sync/atomic"

	"github.com/guard/guard/engine/admission/internal/refusal"
	"github.com/guard/guard/engine/admission/internal/upload"
)

// uploadsHeld is how many uploads of the largest size fit in memory together.
const uploadsHeld = 4

// Capacity is safe for concurrent use.
type Capacity struct {
	maxUpload int64
	places    chan struct{}
	bytes     atomic.Int64
}

// New returns room for a number of requests, each of at most maxUpload bytes.
func New(requests int, maxUpload int64) *Capacity {
	return &Capacity{maxUpload: maxUpload, places: make(chan struct{}, requests)}
}

// InUse counts the places that are taken.
func (c *Capacity) InUse() int { return len(c.places) }

func busy() error { return refusal.New(http.StatusTooManyRequests, "the service is busy; try again") }

// Place is the room of one request.
type Place struct {
	capacity *Capacity
	bytes    int64
}

// Take returns a place without waiting for one.
func (c *Capacity) Take() (*Place, error) {
	select {
	case c.places <- struct{}{}:
		return &Place{capacity: c}, nil
	default:
		return nil, busy()
	}
}

// Leave frees the place, and the bytes read in it.
func (p *Place) Leave() {
	p.freeBytes()
	<-p.capacity.places
}

func (p *Place) freeBytes() {
	p.capacity.bytes.Add(-p.bytes)
	p.bytes = 0
}

// ReadAll reads an upload whose declared size may be -1. Bytes count as they arrive, so a slow
// sender keeps no room from others.
func (p *Place) ReadAll(body io.Reader, declared int64) ([]byte, error) {
	if declared > p.capacity.maxUpload {
		return nil, upload.TooLarge(p.capacity.maxUpload)
	}
	content, err := io.ReadAll(counted{p, body})
	if err != nil {
		p.freeBytes()
		return nil, err
	}
	return content, nil
}

type counted struct {
	*Place
	source io.Reader
}

func (c counted) Read(buffer []byte) (int, error) {
	size, err := c.source.Read(buffer)
	c.bytes += int64(size)
	switch held := c.capacity.bytes.Add(int64(size)); {
	case c.bytes > c.capacity.maxUpload:
		err = upload.TooLarge(c.capacity.maxUpload)
	case held > uploadsHeld*c.capacity.maxUpload:
		err = busy()
	case err != nil && !errors.Is(err, io.EOF):
		err = refusal.New(http.StatusRequestTimeout, "the upload was cut off, or took too long")
	}
	return size, err
}
