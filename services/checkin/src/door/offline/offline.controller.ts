import { Allow, Caller, Replies, Traced, type Credential, type Trace } from '@catraca/platform';
import { Body, Controller, Post } from '@nestjs/common';
import {
  uploadReplySchema,
  uploadSchema,
  type Upload,
  type UploadReply,
} from './offline.schemas.js';
import { Uploads } from './uploads.js';

@Controller('checkin/offline')
export class OfflineController {
  constructor(private readonly uploads: Uploads) {}

  @Post()
  @Allow('staff', 'kiosk')
  @Replies(200, 'Record scans that were made offline', uploadReplySchema)
  upload(
    @Body({ schema: uploadSchema }) { scans }: Upload,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<UploadReply> {
    return this.uploads.record(scans, caller, trace);
  }
}
