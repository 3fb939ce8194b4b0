import { Controller, Delete, Param, Post } from '@nestjs/common';
import { Allow } from '../access/roles.js';
import { Replies } from '../http/api-reference.js';
import { Problem } from '../http/problem.js';
import { Platform } from '../platform.js';
import { FileHold, holdSchema, type Hold } from './file-hold.js';

/** The server's half of `catraca backup`. No file or secret leaves by HTTP. */
@Controller('backup/holds')
export class HoldsController {
  constructor(
    private readonly platform: Platform,
    private readonly hold: FileHold,
  ) {}

  @Post()
  @Allow('admin')
  @Replies(201, 'Keep the embedded database files still, for catraca backup', holdSchema)
  begin(): Promise<Hold> {
    if (this.platform.settings.databaseUrl) {
      throw new Problem(409, 'not_embedded', 'The data is in MySQL. Dump it there.');
    }
    return this.hold.begin();
  }

  @Post(':id/renew')
  @Allow('admin')
  @Replies(204, 'Renew a hold')
  renew(@Param('id') id: string): void {
    this.hold.renew(id);
  }

  @Delete(':id')
  @Allow('admin')
  @Replies(204, 'End a hold. After a 404, what was copied under it cannot be trusted')
  end(@Param('id') id: string): Promise<void> {
    return this.hold.end(id);
  }
}
