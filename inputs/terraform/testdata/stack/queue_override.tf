resource "aws_sqs_queue" "jobs" {
  max_message_size = 4096
}
