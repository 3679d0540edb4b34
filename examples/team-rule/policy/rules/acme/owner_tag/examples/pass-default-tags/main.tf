provider "aws" {
  region = "eu-west-1"

  skip_credentials_validation = true
  skip_requesting_account_id  = true
  skip_metadata_api_check     = true

  default_tags {
    tags = { Owner = "payments" }
  }
}

resource "aws_s3_bucket" "logs" {
  bucket = "example-logs"
}

# Its own tag is unknown until the apply, which hides all of tags_all in the plan.
resource "aws_s3_bucket" "copy" {
  bucket = "example-copy"
  tags   = { Source = aws_s3_bucket.logs.arn }
}
