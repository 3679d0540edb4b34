version: 1
# Otherwise a comment in an upload could waive any rule that is not locked.
inline_waivers: false
environments:
  development: {}
  production: {fail_on: warning}
teams:
  payments: {}
