package heat_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/guard/guard/inputs/document"
)

func TestUpdates(t *testing.T) {
	server := func(properties string) string {
		return "s: {type: OS::Nova::Server, properties: {" + properties + "}}"
	}
	script := func(text string) string {
		return server("user_data: {str_replace: {template: '" + text + "', params: {X: {get_param: open}}}}")
	}
	configured := func(text string) string {
		return "c: {type: OS::Heat::SoftwareConfig, properties: {config: " + text + "}}, " + server("user_data: {get_resource: c}")
	}
	const volume = "{type: OS::Cinder::Volume}"
	for _, test := range []struct{ before, after, want string }{
		{server("key_name: a, name: a"), server("key_name: b, name: b"), "s:replace[key_name]"},
		{server("image: a"), server("image: b"), "s:rebuild[image]"},
		{server("image: a"), server("image: b, image_update_policy: REPLACE"), "s:replace[image]"},
		{server("flavor: a"), server("flavor: b"), "s:update"},
		{server("user_data: a"), server("user_data: b, user_data_update_policy: REBUILD"), "s:rebuild[user_data]"},
		{server("user_data: a"), server("user_data: b, user_data_update_policy: {get_param: open}"), "s:update"},
		{server("config_drive: true"), server("config_drive: 'True', user_data_format: HEAT_CFNTOOLS, security_groups: []"), ""},
		{server("key_name: a"), server("key_name: {get_param: open}"), ""},
		{script("a X b X c"), script("a X b X c"), ""},
		{script("a X b X c"), script("a X bb X c"), "s:replace[user_data]"},
		{script("a X"), script("a X more"), "s:replace[user_data]"},
		{configured("a"), configured("a"), ""},
		{configured("a"), configured("{get_file: boot.sh}"), "c:replace[config] s:replace[user_data]"},
		{"p: {type: OS::Neutron::Port, properties: {network_id: a}}", "p: {type: OS::Neutron::Port, properties: {network: a}}", ""},
		{"v: " + volume, "v: {type: OS::Heat::None}", "v:replace"},
		{"v: " + volume, "v: {type: OS::Cinder::Volume, condition: false}", "v:delete"},
		{"v: {type: OS::Cinder::Volume, deletion_policy: Snapshot}", "w: " + volume, "v:delete w:create"},
		{"n: {type: disk.yaml, deletion_policy: retain}", "", "n:forget n/v:forget"},
		{"n: {type: disk.yaml}", "n: {type: same.yaml}", ""},
		{"n: {type: disk.yaml}", "n: {type: 'https://example.org/a.yaml'}", ""},
		{"g: " + group(2, volume), "g: " + group(1, volume), "g:update g/1:delete"},
		{"g: " + group(2, volume), "g: " + strings.Replace(group(2, volume), "2", "{get_param: open}", 1), ""},
		{"g: " + group(1, volume), "g: " + group(1, volume+", index_var: N"), "g:replace[index_var] g/0:replace"},
	} {
		t.Run(test.after, func(t *testing.T) {
			const start = newest + "parameters: {open: {type: string}}\nresources: "
			const disk = newest + "resources: {v: " + volume + "}"
			doc := folder{
				"previous.yaml": start + "{" + test.before + "}", "main.yaml": start + "{" + test.after + "}",
				"disk.yaml": disk, "same.yaml": disk, "boot.sh": "echo",
			}.load(t)
			var changes []string
			for _, change := range doc.Changes {
				if change.Action != document.Keep {
					changes = append(changes, strings.TrimSuffix(fmt.Sprintf("%s:%s%v", change.Address, change.Action, change.ReplacePaths), "[]"))
				}
			}
			expect(t, strings.Join(changes, " "), test.want)
		})
	}
}
