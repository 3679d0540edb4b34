package worker

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"math"
)

// A frame on a worker's pipes is two sizes, a header as JSON, and a payload as it is.
// encoding/gob would do, but adds to the start of every run of guard.
type sizes struct{ Header, Payload uint64 }

func writeFrame(pipe io.Writer, header any, payload []byte) error {
	spelled, err := json.Marshal(header)
	if err != nil {
		return err
	}
	start, _ := binary.Append(nil, binary.BigEndian, sizes{uint64(len(spelled)), uint64(len(payload))}) // Its size is fixed.
	if _, err = pipe.Write(append(start, spelled...)); err == nil && len(payload) > 0 {
		_, err = pipe.Write(payload)
	}
	return err
}

// readFrame returns io.EOF when the pipe ends between frames.
func readFrame(pipe io.Reader, header any) (payload []byte, err error) {
	var size sizes
	if err := binary.Read(pipe, binary.BigEndian, &size); err != nil {
		return nil, err
	}
	if max(size.Header, size.Payload) > math.MaxInt32 {
		return nil, errors.New("the other end is not guard")
	}
	frame := make([]byte, size.Header+size.Payload)
	if _, err := io.ReadFull(pipe, frame); err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(frame[:size.Header]))
	decoder.UseNumber()
	return frame[size.Header:], decoder.Decode(header)
}
