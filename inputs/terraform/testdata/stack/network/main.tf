resource "aws_vpc" "this" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "this" {
  count      = 2
  vpc_id     = aws_vpc.this.id
  cidr_block = cidrsubnet("10.0.0.0/16", 8, count.index)
}

resource "aws_security_group" "this" {
  vpc_id = aws_subnet.this[0].vpc_id
}

resource "aws_db_subnet_group" "this" {
  subnet_ids = [aws_subnet.this[0].id, aws_subnet.this[1].id]
}

resource "aws_internet_gateway" "this" {
  vpc_id = aws_vpc.this.id
}

resource "aws_nat_gateway" "this" {
  connectivity_type = "private"
  subnet_id         = aws_subnet.this[1].id
}

resource "aws_route_table" "this" {
  vpc_id = aws_vpc.this.id

  route {
    cidr_block     = "192.168.0.0/16"
    nat_gateway_id = aws_nat_gateway.this.id
  }

  route {
    cidr_block = "0.0.0.0/0"
    gateway_id = aws_internet_gateway.this.id
  }
}

output "vpc_id" {
  value = aws_vpc.this.id
}

output "group_id" {
  value = aws_security_group.this.id
}

output "subnet_ids" {
  value = aws_subnet.this[*].id
}
