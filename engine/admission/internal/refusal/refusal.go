// Package refusal gives an error the HTTP status with which it is answered.
package refusal

import (
	"errors"
	"fmt"
	"net/http"
)

type refusal struct {
	error
	status int
}

// New returns an error that is answered with status.
func New(status int, format string, args ...any) error {
	return refusal{fmt.Errorf(format, args...), status}
}

// Status returns 200 for nil, and 500 for an error that has no status.
func Status(err error) int {
	if err == nil {
		return http.StatusOK
	}
	if refused, hasStatus := errors.AsType[refusal](err); hasStatus {
		return refused.status
	}
	return http.StatusInternalServerError
}
