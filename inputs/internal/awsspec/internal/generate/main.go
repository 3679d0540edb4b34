// Command generate writes the table of package awsspec from AWS's service specification:
//
//	npm pack @aws-cdk/aws-service-spec && tar xzf aws-cdk-aws-service-spec-*.tgz
//	go run ./inputs/internal/awsspec/internal/generate < package/db.json.gz > inputs/internal/awsspec/types.tsv
//
// The committed table comes from version 0.1.239.
package main

import (
	"compress/gzip"
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
)

//go:embed corrections.txt
var corrections string

// entity is a resource type, or the definition of an object that one holds.
type entity struct {
	ID                 string `json:"$id"`
	CloudFormationType string
	TagInformation     struct{ TagPropertyName string }
	Properties         map[string]property
}

type property struct {
	Type              propertyType
	CausesReplacement string
}

type propertyType struct {
	Type      string
	Element   *propertyType
	Types     []propertyType
	Reference struct {
		ID string `json:"$ref"`
	}
}

func main() {
	if err := generate(os.Stdin, os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func generate(in io.Reader, out io.Writer) error {
	unpacked, err := gzip.NewReader(in)
	if err != nil {
		return err
	}
	var database struct {
		Schema struct{ Resource, TypeDefinition struct{ Entities []entity } }
	}
	if err := json.NewDecoder(unpacked).Decode(&database); err != nil {
		return err
	}
	definitions := map[string]entity{"tag": {Properties: map[string]property{"Key": {}, "Value": {}}}}
	for _, definition := range database.Schema.TypeDefinition.Entities {
		definitions[definition.ID] = definition
	}
	var rows []string
	for _, resource := range database.Schema.Resource.Entities {
		fields := []string{resource.CloudFormationType, tagsProperty(resource), strings.Join(createOnly(resource), ",")}
		rows = append(rows, strings.Join(append(fields, objects(resource, definitions)...), "\t"))
	}
	slices.Sort(rows)
	_, err = fmt.Fprintln(out, strings.Join(rows, "\n"))
	return err
}

func tagsProperty(resource entity) string {
	if _, has := resource.Properties["Tags"]; has && resource.TagInformation.TagPropertyName == "" {
		return "Tags"
	}
	return resource.TagInformation.TagPropertyName
}

func createOnly(resource entity) []string {
	// The specification marks every property of these, which are rewritten and not deployed.
	if strings.HasPrefix(resource.CloudFormationType, "AWS::Serverless::") {
		return nil
	}
	names := map[string]bool{}
	for name, property := range resource.Properties {
		if property.CausesReplacement == "yes" {
			names[name] = true
		}
	}
	_, rest, _ := strings.Cut(corrections, "\n"+resource.CloudFormationType+" ")
	line, _, _ := strings.Cut(rest, "\n")
	for _, correction := range strings.Fields(line) {
		if correction[0] == '+' {
			names[correction[1:]] = true
		} else {
			delete(names, correction[1:])
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// objects lists the properties of a resource and then those of each object that it can hold.
func objects(resource entity, definitions map[string]entity) []string {
	queue := []entity{resource}
	numbers := map[string]int{}
	var listed []string
	for next := 0; next < len(queue); next++ {
		properties := queue[next].Properties
		names := slices.Sorted(maps.Keys(properties))
		for i, name := range names {
			names[i] += marks(properties[name].Type)
			id := definitionID(properties[name].Type)
			if len(definitions[id].Properties) == 0 {
				continue
			}
			if numbers[id] == 0 {
				numbers[id] = len(queue)
				queue = append(queue, definitions[id])
			}
			names[i] += "=" + strconv.Itoa(numbers[id])
		}
		listed = append(listed, strings.Join(names, ","))
	}
	return listed
}

func definitionID(t propertyType) string {
	switch t.Type {
	case "array", "map":
		return definitionID(*t.Element)
	case "tag":
		return "tag"
	}
	return t.Reference.ID
}

func marks(t propertyType) string {
	switch t.Type {
	case "array":
		return "[" + marks(*t.Element)
	case "map":
		return "{" + marks(*t.Element)
	case "boolean":
		return "?"
	case "integer", "number":
		return "#"
	case "json":
		return "*"
	case "union":
		if t.Types[0].Type == "json" {
			return "*"
		}
	}
	return ""
}
